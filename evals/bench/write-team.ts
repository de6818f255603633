import { writeTeam } from './team.js';

/** Writing a large team takes more memory than checking it, so the benchmark does it in a process of its own. */

const [times = '1', folder = '.'] = process.argv.slice(2);
console.log(JSON.stringify(await writeTeam(Number(times), folder)));
