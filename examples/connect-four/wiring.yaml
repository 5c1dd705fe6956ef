game: connect-four
# BCM numbers, one for each column's button, from the left.
buttons: [5, 6, 13, 19, 26, 16, 20]
strips:
  - { driver: spi }
startCorner: bottom-left
serpentine: true
