programs: [nyc, c8]
launches:
  except_for: report check-coverage merge instrument
  takes_value: -r --reporter -x --exclude -n --include -e --extension -i --require --report-dir -o
    --reports-dir --temp-dir --temp-directory -t --lines --functions --branches --statements --cwd
    --src -c --config --nycrc-path
