export default {
  yes: 'Yes',
  no: 'No',
  close: 'Close',
  download: 'Download',
  notSaved: 'Nothing is being saved: this browser’s storage is blocked or full.',
  unreadable: 'Some saved data could not be read. It has been kept.',
  newer:
    'Some saved data comes from a newer version of this game. It is left as it is, and changes to it are not saved.',
  displaced: 'Another game was also played here, in a second tab or while nothing could be saved.',
  switchGame: 'Switch to it',
  badAttribute: '{name}="{value}" is not valid. Use: {allowed}.',
};
