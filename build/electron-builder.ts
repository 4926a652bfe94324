import type { Configuration } from 'electron-builder';

const config: Configuration = {
  appId: 'game.breachlight',
  directories: { output: 'release', buildResources: 'build/icons' },
  files: ['dist/{main,preload,renderer}/**'],
  // Everything is bundled. Answering false is how electron-builder is told to leave `node_modules` out.
  beforeBuild: () => false,
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Changing a fuse breaks the signature, without which Apple silicon refuses to run the app.
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis', icon: 'icon.ico' },
  mac: { target: 'dmg', icon: 'icon.icns', category: 'public.app-category.strategy-games' },
  linux: { target: 'AppImage', icon: 'icon.png', category: 'Game' },
};

export default config;
