/** A folder that stands in for Electron, where its binary is not to be had. Only the archive is then real. */
const placeholder = process.env.ELECTRON_STUB;

const FORMATS = [
  { ext: 'sgf', name: 'Go record (SGF)', mimeType: 'application/x-go-sgf' },
  { ext: 'gib', name: 'Go record (Tygem)', mimeType: 'application/x-go-gib' },
  { ext: 'ngf', name: 'Go record (WBaduk)', mimeType: 'application/x-go-ngf' },
  { ext: 'ugf', name: 'Go record (Pandanet)', mimeType: 'application/x-go-ugf' },
  { ext: 'ugi', name: 'Go review (Pandanet)', mimeType: 'application/x-go-ugi' },
];

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.sakiyomi',
  // A deb must name a home page. The workflow gives the repository's; any other build points at its own README.
  extraMetadata: { homepage: 'file:///opt/Sakiyomi/resources/README.md' },
  // The default runtime needs libfuse2, which Ubuntu no longer installs. This one is linked statically.
  toolsets: { appimage: '1.0.3' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  // The default output would be `dist`, which would drop the bundles from the archive.
  directories: { output: 'release', buildResources: 'build/icons' },
  files: [
    'dist/{main,preload,renderer,worker}/**',
    '!dist/*/LICENSES.md',
    '!node_modules/better-sqlite3/{deps,src}/**',
    '!node_modules/node-addon-api/**',
    '!node_modules/chardetng-wasm/dist/{es5/**,*.js}',
  ],
  asarUnpack: ['dist/worker/**', 'node_modules/chardetng-wasm/**'],
  extraResources: [
    { from: 'dist', to: 'licenses', filter: ['{main,renderer,worker}/LICENSES.md'] },
    { from: 'README.md', to: 'README.md' },
    { from: 'LICENSE', to: 'licenses/LICENSE' },
    { from: 'node_modules/chardetng-wasm/LICENSE', to: 'licenses/chardetng-wasm/LICENSE' },
    { from: 'node_modules/better-sqlite3/LICENSE', to: 'licenses/better-sqlite3/LICENSE' },
  ],
  // The SQLite addon is built on Node-API, so one binary serves Node and Electron.
  npmRebuild: false,
  fileAssociations: FORMATS.map((format) => ({ ...format, description: format.name, role: 'Viewer' })),
  linux: {
    target: ['AppImage', 'deb'],
    icon: 'build/icons',
    // Wayland finds a window's icon and name by `desktopName` in package.json, so the entry must be called that.
    syncDesktopName: true,
    category: 'Game;BoardGame',
    maintainer: 'The Sakiyomi maintainers',
    synopsis: 'A Go trainer',
  },
  win: { target: 'nsis', icon: 'build/icons/icon.ico', signAndEditExecutable: !placeholder },
  // Windows registers file associations only for an install that is for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: {
    target: [{ target: 'dmg', arch: ['x64', 'arm64'] }],
    icon: 'build/icons/icon.icns',
    category: 'public.app-category.board-games',
    minimumSystemVersion: '13.0',
  },
  ...(placeholder
    ? { electronDist: placeholder, disableAsarIntegrity: true }
    : {
        electronFuses: {
          runAsNode: false,
          enableNodeOptionsEnvironmentVariable: false,
          enableNodeCliInspectArguments: false,
          grantFileProtocolExtraPrivileges: false,
          enableEmbeddedAsarIntegrityValidation: true,
          onlyLoadAppFromAsar: true,
          // Flipping a fuse breaks the signature, without which Apple silicon refuses to run the app.
          resetAdHocDarwinSignature: true,
        },
      }),
};
