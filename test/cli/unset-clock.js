// Loaded before dartmgr, this makes its clock say 1970.
globalThis.Date = class extends Date {
  constructor(...time) {
    super(...(time.length ? time : ['1970-01-02T12:00']));
  }
};
