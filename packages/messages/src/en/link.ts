/** What linked boards, their broker and a board's station say. */
export const link = {
  'link.other-board': 'That seat plays on another board.',
  'link.other-board.bot': "Only the host's board can give a bot a seat that is not this board's.",
  'link.host-only': "That can be done only on the host's board.",
  'link.host-only.person': "That person belongs to the host's table, so only the host's board can change them.",
  'link.not-on-board': "That game is no longer on the host's board.",
  'link.stale': 'A new game has just been started.',
  'link.host-away': "The host's board is away, so the game is paused.",
  'link.host-away.no-answer': "The host's board did not answer. Once it is back, look whether that went through.",
  'link.revoked': "The host has revoked this board's invite. Leave the link, or join with a new invite.",
  'link.held-invite':
    "The host's board was restored from a backup, so this board's invite is on hold. The host can let it back in, on the home page.",
  'link.linked.following': "This board follows its host's. Leave that link to play your own games on it.",
  'link.linked.guest': 'This board is a guest. Ask its host for an invite.',
  'link.linked.host': 'This board has invited others. Revoke its invites before it joins one.',
  'link.no-broker': '{reason}',
  'link.no-such-invite': 'There is no such invite.',
  'link.too-many-boards': 'At most {most} boards can be linked. Revoke an invite first.',
  'link.bad-invite': 'This is not an invite. An invite is one long word that starts with "tablelit".',
  'link.bad-invite.version': 'This invite is from another version of Tablelit. Update both boards.',
  'link.bad-invite.damaged': 'This invite is cut short or mistyped. Copy all of it again.',
  'link.not-saved.joined':
    'This board has joined until the table next starts, but this could not be saved. Free some disk space: the table keeps trying.',
  'link.not-saved.left':
    'This board has left the link until the table next starts, but this could not be saved. Free some disk space: the table keeps trying.',
  'link.not-saved.taken':
    'That board has lost this person until the table next starts, but this could not be saved. Free some disk space: the table keeps trying.',
  'link.not-saved.revoked':
    'That invite is stopped until the table next starts, but this could not be saved. Free some disk space: the table keeps trying.',

  'link.notice.calling': "Calling the host's board…",
  'link.notice.host-away':
    "The host's board is away, so the game is paused. It goes on when the host is back, unless the invite was revoked meanwhile.",
  'link.notice.guest-away': 'A linked board is away. It rejoins by itself.',
  'link.notice.missing-game': "A linked board does not have the game {game}, so the host's board plays its seats.",
  'link.notice.version': 'The other board runs Tablelit {other}, and this one {own}. Update so that they are the same.',
  'link.notice.rollback':
    "The host's board lost its last moves, so play goes on from what it still had. Check the position.",

  'broker.name': 'The broker at {url}',
  'broker.name.embedded': 'The embedded broker',
  'broker.none': 'No broker is set. Give its address with --mqtt.',
  'broker.bad-address': '{reason}',
  'broker.connecting': 'Connecting to the broker.',
  'broker.connected': '{broker} is connected.',
  'broker.lost': '{broker} is no longer connected. Trying again.',
  'broker.closed': 'The connection to the broker is closed.',
  'broker.stopped': 'The embedded broker has stopped.',
  'broker.refused': '{broker} refused the connection. Let it accept MQTT 3.1.1 clients with any client id.',
  'broker.refused.login':
    '{broker} refused the login. Check the user name and password, or on a linked guest ask for a new invite.',
  'broker.refused.subscription': '{broker} refused a subscription to {filter}. Let this login read it.',
  'broker.unavailable': '{broker} says that it is unavailable. Look in its log.',
  'broker.not-found': "{broker} has a name that cannot be found. Check its spelling, and this board's network.",
  'broker.no-answer':
    '{broker} does not answer. Check that it is running, and that this board can reach its address and port.',
  'broker.hung-up':
    '{broker} closed the connection. Check that the scheme (mqtt, mqtts, ws or wss) suits the port, and look in its log.',
  'broker.certificate.name': '{broker} has a certificate for another name. Use the name that is in the certificate.',
  'broker.certificate.date':
    "{broker} has a certificate that is not valid today. Check this board's clock, or renew the certificate.",
  'broker.certificate.trust':
    '{broker} has a certificate that is not trusted. Set mqtt.ca to the file of the CA that signed it.',

  'station.failed': 'The table could not do that. Try again.',
  'station.controls-failed': 'The controls of {game} failed ({reason}). The game can still be played on its page.',
  'station.device-failed': 'The device {name} failed ({reason}). The game can still be played on its page.',
};
