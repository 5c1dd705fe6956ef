/** What a host and its server refuse. */
export const host = {
  'host.host-only': 'Only the host can do that.',
  'host.host-only.rename': 'This phone was not given for them, so only the host can rename them.',
  'host.gateway-only': "A gateway's key can only post readings.",
  'host.not-your-game': 'Your key is for another game.',
  'host.not-your-game.leaderboard': 'Your key is for some games only, and a leaderboard tells of them all.',
  'host.not-your-seat': 'That seat is not yours.',
  'host.no-seat': 'You are watching. Ask the host for a seat.',
  'host.unknown-seat': 'That seat is not in this game.',
  'host.not-found': 'There is nothing at this address.',
  'host.no-camera': 'No camera is attached. Start Tablelit with --camera.',
  'host.no-links': 'This table cannot be linked to other boards.',
  'host.refused': '{reason}',
  'host.bad-save': '{reason}',
  'host.internal': 'Something went wrong in Tablelit. Its console says more.',
  'host.malformed': 'The request is malformed ({reason}).',
  'host.malformed.at': 'The request is malformed at "{path}" ({reason}).',
  'host.malformed.seat': 'A seat is a number, like 0.',
  'host.malformed.step': 'A step is a number, like 0.',
  'host.malformed.seats': 'Only a seat\'s key has "seats".',
  'host.malformed.no-seats': 'This key was given for people, so say which "seats" it is to have.',
  'host.malformed.board': 'Only a spectator\'s key has a "board".',
  'host.no-such-board': 'The table has no such kind of game.',
  'host.no-such-code': 'No screen shows that code. Check it: a screen shows a new one every quarter of an hour.',
  'host.no-such-key': 'There is no such key.',
  'host.too-many-keys': 'There are {most} keys. Revoke some first.',
  'host.not-saved':
    'That key is stopped until the table next starts, but this could not be saved. Free some disk space: the table keeps trying.',

  'server.no-key': 'This needs a key. Ask the host for one, or run "tablelit link" for the host\'s own.',
  'server.held-key':
    'The table was restored from a backup, so this key is on hold. The host can let it back in, on the home page.',
  'server.waiting-key': "The host has not entered this screen's code yet.",
  'server.wrong-key':
    'This key is wrong or was revoked, or its seat moved to another phone. Ask the host for a new one.',
  'server.too-many-wrong-keys': 'Too many wrong keys came from here. Wait {seconds} seconds.',
  'server.too-many-pages': 'The table has {most} pages open, and takes no more.',
  'server.too-fast': 'A key may send {most} commands a second. Slow down.',
  'server.foreign-host':
    'Tablelit does not answer to this name. Use its IP address, or list the name under "hosts" in the config file.',
  'server.foreign-origin': "Only Tablelit's own pages may call it from a browser.",
  'server.too-large': 'The request is too large: the limit is 1 MiB, or 8 MB for a save and 200 MB for a backup.',
  'server.too-large.objects': 'JSON may have {most} objects and lists.',
  'server.too-deep': 'JSON may be nested {most} deep.',
  'server.malformed': 'The request is malformed. {reason}.',
  'server.malformed.readings': '{reason}',
  'server.malformed.json':
    'This is not JSON, or it was cut short. Line {line}, column {column}: {found} was not expected.',
  'server.malformed.end':
    'This is not JSON, or it was cut short. Line {line}, column {column}: the end was not expected.',
  'server.malformed.encoding': 'Line {line} is not text in UTF-8 or UTF-16. Save it as UTF-8.',
  'server.malformed.repeat': 'Line {line} repeats "{name}". Keep only one.',
};
