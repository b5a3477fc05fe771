# Most pushes cause no conflict, and then no tool has to be installed.
- name: Look for bot branches in conflict
  id: conflicts
  if: ${{ !cancelled() }}
  run: |
    git for-each-ref --format='%(refname)' refs/remotes/origin/harness/ | while read -r ref; do
      git merge-tree --write-tree HEAD "$ref" > /dev/null || echo "found=true" >> "$GITHUB_OUTPUT"
    done
