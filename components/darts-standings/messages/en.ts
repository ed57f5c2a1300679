export default {
  badTheme: 'theme="{theme}" is not valid. Use: auto, light, dark.',
  badChoice: '{name}="{value}" is not valid. Use: {choices}.',
  nothingYet: 'There is nothing to show here yet.',
  noSource: 'Set src to the output of “dartmgr report --json”, or to a season file.',
  notLoaded: 'Could not load {src} ({cause}).',
};
