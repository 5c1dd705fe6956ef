# A six-tile Catan board on a Raspberry Pi. Pins go by their GPIO numbers.
# Correct the pins and the lengths of the strips. If yours is soldered in another order, delete the two tables
# below them, and the wiring wizard writes new ones.
game: catan
board: six-tile

matrix:
  rows: [2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 14]
  columns: [15, 16, 17, 19, 22, 23, 24, 25, 26, 27, 21]
  diodes: true
buttons: [] # pins with a button to ground, for switches outside the matrix

strips:
  - { driver: spi, bus: 0, leds: 104, order: GRB } # GPIO 10; or { driver: wled, host: wled.local, leds: 104 }
currentLimit: 2 # amps: about 80% of what the LEDs' supply can give

switches:
  1,-1,N: r2c6
  1,-2,S: r2c5
  2,-2,S: r2c7
  0,0,N: r4c5
  1,0,N: r4c7
  0,-1,S: r4c4
  1,-1,S: r4c6
  2,-1,S: r4c8
  -1,1,N: r6c4
  0,1,N: r6c6
  1,1,N: r6c8
  -1,0,S: r6c3
  0,0,S: r6c5
  1,0,S: r6c7
  2,0,S: r6c9
  -2,2,N: r8c3
  -1,2,N: r8c5
  0,2,N: r8c7
  1,2,N: r8c9
  -1,1,S: r8c4
  0,1,S: r8c6
  1,1,S: r8c8
  1,-1: r3c6
  0,0: r5c5
  1,0: r5c7
  -1,1: r7c4
  0,1: r7c6
  1,1: r7c8
  endTurn: r0c0
  roll: r0c1
  undo: r1c0
  knight: r10c0
  pointCard: r10c1
  clear: r10c10

lights:
  1,-1,N: [0, 1, 2]
  1,-2,S: [3, 4, 5]
  2,-2,S: [6, 7, 8]
  0,0,N: [9, 10, 11]
  1,0,N: [12, 13, 14]
  0,-1,S: [15, 16, 17]
  1,-1,S: [18, 19, 20]
  2,-1,S: [21, 22, 23]
  -1,1,N: [24, 25, 26]
  0,1,N: [27, 28, 29]
  1,1,N: [30, 31, 32]
  -1,0,S: [33, 34, 35]
  0,0,S: [36, 37, 38]
  1,0,S: [39, 40, 41]
  2,0,S: [42, 43, 44]
  -2,2,N: [45, 46, 47]
  -1,2,N: [48, 49, 50]
  0,2,N: [51, 52, 53]
  1,2,N: [54, 55, 56]
  -1,1,S: [57, 58, 59]
  0,1,S: [60, 61, 62]
  1,1,S: [63, 64, 65]
  1,-1,N|1,-2,S: [66]
  1,-1,N|2,-2,S: [67]
  0,0,N|1,-2,S: [68]
  1,0,N|2,-2,S: [69]
  0,-1,S|0,0,N: [70]
  0,0,N|1,-1,S: [71]
  1,-1,S|1,0,N: [72]
  1,0,N|2,-1,S: [73]
  -1,1,N|0,-1,S: [74]
  0,1,N|1,-1,S: [75]
  1,1,N|2,-1,S: [76]
  -1,0,S|-1,1,N: [77]
  -1,1,N|0,0,S: [78]
  0,0,S|0,1,N: [79]
  0,1,N|1,0,S: [80]
  1,0,S|1,1,N: [81]
  1,1,N|2,0,S: [82]
  -1,0,S|-2,2,N: [83]
  -1,2,N|0,0,S: [84]
  0,2,N|1,0,S: [85]
  1,2,N|2,0,S: [86]
  -1,1,S|-2,2,N: [87]
  -1,1,S|-1,2,N: [88]
  -1,2,N|0,1,S: [89]
  0,1,S|0,2,N: [90]
  0,2,N|1,1,S: [91]
  1,1,S|1,2,N: [92]
  1,-1: [93]
  0,0: [94]
  1,0: [95]
  -1,1: [96]
  0,1: [97]
  1,1: [98]
  port2: [99]
  port3: [100]
  port11: [101]
  port12: [102]
  turn: [103]
