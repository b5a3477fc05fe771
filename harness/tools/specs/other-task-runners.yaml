programs: [invoke, inv, mage, doit, gulp, grunt, pants, earthly, dagger, duty, spin, moon]
launches: {unknown: true}
