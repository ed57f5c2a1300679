// Where the test browsers are, and how to start them quietly.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env } = process;
const onWindows = (path) =>
  [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) =>
    root ? [join(root, path)] : [],
  );
const onMac = (app, program = app) => `/Applications/${app}.app/Contents/MacOS/${program}`;
const onPath = (...names) =>
  names.flatMap((name) =>
    [...(env.PATH ?? '').split(delimiter), '/usr/bin', '/snap/bin'].map((folder) => join(folder, name)),
  );

const PLACES = {
  chrome: [
    env.CHROME_PATH,
    // Chrome first: GitHub's Ubuntu runners also have a Chromium, whose sandbox their AppArmor will not let start.
    ...onPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => onMac(app)),
    ...onWindows('Google/Chrome/Application/chrome.exe'),
    ...onWindows('Microsoft/Edge/Application/msedge.exe'),
  ],
  firefox: [
    env.FIREFOX_PATH,
    ...onPath('firefox-esr', 'firefox'),
    onMac('Firefox', 'firefox'),
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ],
  // WebKitGTK's driver, which finds its browser itself.
  webkit: [env.WEBKIT_DRIVER_PATH, ...onPath('WebKitWebDriver')],
};

const firstFound = (paths) => paths.find((path) => path && existsSync(path));
const hasVirtualScreen = () => ['xvfb-run', 'xauth'].every((name) => firstFound(onPath(name)));

/** The program of 'chrome', 'firefox' or 'webkit', if this machine can run it. */
export const findBrowser = (browser) =>
  browser === 'webkit' && !hasVirtualScreen() ? undefined : firstFound(PLACES[browser]);

export const CHROME_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The address bar's own web pages load with each new window, and would sway the benchmarks.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
