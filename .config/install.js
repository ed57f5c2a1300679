// Lets `npm start` and `npm test` work straight after `git clone`. It can use Node's own modules only.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browsers.js';
import { isStale } from './freshness.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function installFromDebian(name) {
  if (spawnSync('apt-get', ['--version']).status !== 0) return;
  const apt = `${process.getuid() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.log(`Installing Debian's ${name} for the browser tests.`);
  if (succeeds(`${apt} update`)) succeeds(`${apt} install -y ${name}`);
}

function hasBrowser(browser, debianPackage, advice) {
  if (!findBrowser(browser)) installFromDebian(debianPackage);
  if (findBrowser(browser)) return true;
  console.error(`${advice}\nOn Debian: sudo apt-get install ${debianPackage}`);
  return false;
}

if (isStale('node_modules/.package-lock.json', ['package-lock.json']))
  if (!succeeds('npm ci --include=dev --ignore-scripts --no-audit --no-fund')) process.exit(1);

if (process.argv.includes('--browsers')) {
  const needChrome =
    'The tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to its program.';
  if (!hasBrowser('chrome', 'chromium', needChrome)) process.exit(1);
  // Every browser test runs in Chrome. Firefox repeats the embedding tests, and only CI insists on that.
  const needFirefox =
    'The embedding tests also run in Firefox. Install it, or set FIREFOX_PATH to its program.';
  if (!hasBrowser('firefox', 'firefox-esr', needFirefox) && process.env.CI) process.exit(1);
}
