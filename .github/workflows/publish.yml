# Publishes the static app to GitHub Pages, and attaches the game as one file to a release.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

jobs:
  # The only job that runs the project's or its dependencies' code, and it can write nowhere.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm ci --engine-strict --ignore-scripts
      - run: npm run build
      - name: Leave out the compressed copies, since Pages compresses by itself
        run: find dist/web \( -name '*.br' -o -name '*.gz' \) -delete
      - uses: actions/upload-pages-artifact@v4
        if: github.event_name != 'release'
        with:
          path: dist/web
      - uses: actions/upload-artifact@v4
        if: github.event_name == 'release'
        with:
          name: one-file
          path: dist/quatre-bras.html
          if-no-files-found: error

  # Not for a release, since by default Pages refuses a deployment from a tag.
  pages:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: one-file
      - run: gh release upload "$TAG" quatre-bras.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
