// Lets `npm start` and `npm test` work straight after `git clone`. It can use Node's own modules only.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browsers.js';
import { isStale } from './freshness.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function installFromDebian(packages) {
  if (spawnSync('apt-get', ['--version']).status !== 0) return;
  const apt = `${process.getuid() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.log(`Installing Debian's ${packages} for the tests.`);
  if (succeeds(`${apt} update`)) succeeds(`${apt} install -y ${packages}`);
}

function hasBrowser(browser, debianPackages, advice) {
  if (!findBrowser(browser)) installFromDebian(debianPackages);
  if (findBrowser(browser)) return true;
  console.error(`${advice}\nOn Debian: sudo apt-get install ${debianPackages}`);
  return false;
}

/** A program that one test runs. */
function hasProgram(program, debianPackage) {
  const isThere = () => spawnSync(program, ['-v']).status === 0;
  if (!isThere()) installFromDebian(debianPackage);
  if (!isThere())
    console.error(`One test needs ${program}.\nOn Debian: sudo apt-get install ${debianPackage}`);
  return isThere();
}

if (isStale('node_modules/.package-lock.json', ['package-lock.json']))
  if (!succeeds('npm ci --include=dev --ignore-scripts --no-audit --no-fund')) process.exit(1);

if (process.argv.includes('--browsers')) {
  const needChrome =
    'The tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to its program.';
  if (!hasBrowser('chrome', 'chromium', needChrome)) process.exit(1);
  // Every browser test runs in Chrome. Firefox and WebKit repeat some, and only CI insists on that.
  const found = [
    hasBrowser(
      'firefox',
      'firefox-esr',
      'Some tests also run in Firefox. Install it, or set FIREFOX_PATH to its program.',
    ),
    hasBrowser(
      'webkit',
      'webkit2gtk-driver xvfb xauth dbus-x11',
      'Some tests also run in WebKit, on Linux. Install its driver and xvfb-run.',
    ),
    hasProgram('redis-server', 'redis-server'),
    hasProgram('pdftoppm', 'poppler-utils'),
  ];
  if (found.includes(false) && process.env.CI) process.exit(1);
}
