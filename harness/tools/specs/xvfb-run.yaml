programs: [xvfb-run]
launches: {takes_value: -s --server-args -n --server-num -e --error-file -f}
