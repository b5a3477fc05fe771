programs: [invoke, inv, mage, doit, gulp, grunt, pants, earthly, dagger, duty, spin, moon, makers, cargo-make]
launches: {unknown: true}
