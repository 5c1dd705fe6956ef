games: [game.js]
serial:
  game: connect-four
  # One pin for each column's button, from the left.
  buttons: [42, 6, 9, 11, 35, 38, 39]
  # The strip starts at the bottom left, and turns round at the end of each row.
  startCorner: bottom-left
  serpentine: true
