programs: [stdbuf]
launches: {takes_value: -o -e -i}
