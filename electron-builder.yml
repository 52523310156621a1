# `npm run package` adds the Electron runtime to this. See docs/installing.md.
appId: app.portaltales.desktop
copyright: Copyright © 2026 The Portal Tales developers
directories:
  output: release
icon: resources/icons
publish: null

asar: true
files:
  - package.json
  - dist/electron
  - dist/renderer
  - content
  - resources/icons/256x256.png
  # Only the command line starts this.
  - '!dist/electron/exporter.js'
  - '!dist/*/.licences'
  - '!**/*.{map,test.ts}'
  - '!node_modules'
extraResources:
  - from: LICENCE.txt
    to: LICENCE.txt
  - from: dist/THIRD-PARTY-LICENCES.txt
    to: THIRD-PARTY-LICENCES.txt
# Everything is bundled, and nothing is native.
npmRebuild: false
afterPack: ./scripts/after-pack.js

# Electron's defaults change between versions, so none is relied on.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # The app has no cookies, and this would make it ask for the user's keychain.
  enableCookieEncryption: false
  loadBrowserProcessSpecificV8Snapshot: false
  # Setting fuses breaks the signature without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: ptpack
    name: PortalTales.Episode
    description: Portal Tales episode
    mimeType: application/x-portal-tales-pack
    role: Viewer
    rank: Owner
  - ext: ptsave
    name: PortalTales.SavedGame
    description: Portal Tales saved game
    mimeType: application/x-portal-tales-save
    role: Editor
    rank: Owner
  - ext: ptroster
    name: PortalTales.Roster
    description: Portal Tales roster
    mimeType: application/x-portal-tales-roster
    role: Viewer
    rank: Owner

linux:
  target: [dir, tar.gz]
  executableName: portal-tales
  syncDesktopName: true
  category: Game;BoardGame
  synopsis: Play, author and print fantasy board games
  maintainer: Portal Tales
appImage:
  # The default turns the sandbox off even where it would work.
  executableArgs: []
deb:
  packageCategory: games

win:
  target: nsis
nsis:
  oneClick: false
  # File associations need this.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target: dmg
  category: public.app-category.board-games
  darkModeSupport: true
