name: Stand-in for actions/create-github-app-token
description: Gives the "private key" back as the token, so a test passes one of the fake's.
inputs:
  client-id: {description: Ignored.}
  private-key: {description: A token of the fake GitHub.}
outputs:
  token:
    description: The same token.
    value: ${{ inputs.private-key }}
runs:
  using: composite
  steps:
    - shell: bash
      run: "true"
