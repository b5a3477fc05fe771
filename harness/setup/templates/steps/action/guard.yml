- uses: <<source>>
  env:
    <<key>>
