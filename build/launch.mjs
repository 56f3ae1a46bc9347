// Runs one of `scripts/` for npm. It keeps to syntax that an old Node can parse, so that it can say it is too old.

const [major, minor] = process.versions.node.split('.').map(Number);
const [script, ...args] = process.argv.slice(2);

if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) {
  Promise.all([import(`./scripts/${script}.mjs`), import('./launcher/run.mjs')]).then(
    ([{ main }, { Stop }]) =>
      main(args).catch((/** @type {unknown} */ error) => {
        console.error(error instanceof Stop ? error.message : error);
        process.exit(1);
      }),
  );
} else {
  console.error(`Sakiyomi needs Node 24, 22.12+ or 20.19+, and this is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
