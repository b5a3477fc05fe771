ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
