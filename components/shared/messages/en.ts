export default {
  yes: 'Yes',
  no: 'No',
  close: 'Close',
  download: 'Download',
  notSaved: 'Nothing is being saved: this browser’s storage is blocked or full.',
  unreadable: 'Some saved data could not be read. It has been kept.',
  badAttribute: '{name}="{value}" is not valid. Use: {allowed}.',
};
