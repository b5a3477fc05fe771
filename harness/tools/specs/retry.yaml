programs: [retry] # Debian's, and the shell script of that name
launches:
  takes_value: -t --times --tries -d --delay -m --message --min -x --max -s --sleep -u --until -w
    --while -f --fail
  unknown_with: -u --until -w --while -f --fail
