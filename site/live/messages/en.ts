export default {
  connecting: 'Connecting…',
  stored: 'All stored by the server',
  sending: 'Sending to the server…',
  offline: 'No connection. Play on: it is all kept here.',
  offlineUnsent: 'No connection. {count} {count|record is|records are} only here.',
  notTaken: 'The server cannot store results just now. They are kept here.',
  wrongKey: 'This link no longer works. Scan the new one: nothing here is lost.',
  badLink: 'This link is damaged or cut short. Scan it again.',
  otherSeason: 'Another season is open, which is not sent.',
  openSeason: 'Open {title}',
  board: 'Board {number}',
  boardNumber: 'This is board',
  desk: 'Desk',
  call: 'Play {a} v {b}',
  options: 'Live',
  plainHttp:
    'On this network the screen cannot be kept on from here: turn off its lock in the device’s settings. While the server is out of reach, play on, but do not reload the page.',
  plainHttpAtDesk:
    'On this network, do not reload the page while the server is out of reach. What you enter meanwhile is kept here.',
  done: 'Done',
  leave: 'Stop sending from this device',
};
