// The entry of the npm scripts. It loads nothing until Node is known to be new enough, and no package until
// they are installed.
async function main(task, args) {
  // npm calls “prepare” when it packs or installs this package, but also after “npm ci”, which needs no build
  // and is itself run from here.
  if (task === 'prepare' && process.env.npm_command === 'ci') return;

  const [major, minor] = process.versions.node.split('.').map(Number);
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major > 22)) {
    console.error(`Portal Tales needs Node.js 20.19, or 22.13 or later. This is ${process.version}.`);
    process.exit(1);
  }

  const { SetupError } = await import('./programs.js');
  try {
    const { installPackages } = await import('./packages.js');
    installPackages();
    const { TASKS } = await import('./tasks.js');
    await TASKS[task](args);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}

main(process.argv[2], process.argv.slice(3));
