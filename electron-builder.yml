appId: app.portaltales.desktop
directories:
  output: release
files:
  - dist/electron
  - dist/renderer
  - content
# Everything is bundled, and nothing is native.
npmRebuild: false
linux:
  target: dir
  category: Game
mac:
  target: dir
win:
  target: dir
