// The steps behind the npm scripts: `node scripts/run.js install build playhall serve --port 80`.
import { build, install, prepare } from './setup.js';

const steps = process.argv.splice(2);
for (let step = steps.shift(); step; step = steps.shift()) {
  if (step === 'install') await install();
  else if (step === 'bench-install') await install('bench');
  else if (step === 'prepare') await prepare();
  else if (step === 'build' || step === 'rebuild') await build(step === 'rebuild');
  else if (step === 'playhall') {
    // In this same process, so that a signal reaches the server itself.
    process.argv.push(...steps.splice(0));
    await import(new URL('../dist/playhall.js', import.meta.url).href);
  } else throw new Error(`There is no step called ${step}`);
}
