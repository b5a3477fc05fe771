programs: [uv, uvx]
launches:
  after: run
  takes_value: --group --only-group --no-group --extra --no-extra --with -w --with-editable --from -p
    --python --with-requirements --directory --project --package --env-file --index --index-url
    --default-index --extra-index-url -i --find-links -f --prerelease --exclude-newer --cache-dir -c
    --config-file --color --python-preference --python-platform --link-mode --index-strategy -P -C
    --constraints --constraint --overrides --upgrade-package --reinstall-package --refresh-package
    --no-binary-package --no-build-package --config-setting --no-build-isolation-package
    --keyring-provider --fork-strategy --allow-insecure-host --exclude-newer-package --resolution
