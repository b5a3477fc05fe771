- uses: <<pin actions/checkout>>
  with:
    fetch-depth: 0
    persist-credentials: false
