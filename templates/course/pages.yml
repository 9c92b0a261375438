# Publishes this course on GitHub Pages at each push. In the repository's settings, first:
# 1. Under Pages, choose "GitHub Actions" as the source.
# 2. Under Secrets and variables > Actions, add a variable GAMEDECK_GIT: the Git address of gamedeck's source.
name: Publish the course

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      GAMEDECK_GIT: ${{ vars.GAMEDECK_GIT }}
    steps:
      - uses: actions/checkout@v5
      - id: version
        name: Find the version of gamedeck
        run: |
          commit=$(git ls-remote "${GAMEDECK_GIT:?add the repository variable GAMEDECK_GIT}" HEAD)
          echo "commit=${commit%%[[:space:]]*}" >> "$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v5
        with:
          path: ~/.cargo/bin/gamedeck
          key: gamedeck-${{ steps.version.outputs.commit }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$GAMEDECK_GIT" gamedeck
      - run: gamedeck build . -o output
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output
      - id: deploy
        uses: actions/deploy-pages@v5
