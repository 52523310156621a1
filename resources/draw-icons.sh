#!/bin/sh
# Makes icons/ from the two drawings. Needs rsvg-convert, which is in Debian's librsvg2-bin.
set -eu
cd "$(dirname "$0")"
for size in 16 24 32 48 64 128 256 512 1024; do
  if [ "$size" -le 32 ]; then drawing=icon-small.svg; else drawing=icon.svg; fi
  rsvg-convert --width "$size" --output "icons/${size}x${size}.png" "$drawing"
done
