/** A fictional team whose lead calls two tasks by other names. T-2 is late. */
export const TRACKER = `ID,Task,Owner,Due,Progress
T-1,Seed catalogue reprint,Ann,2026-09-20,40%
T-2,Greenhouse vent motors,Bo,2026-08-21,70%
T-3,Volunteer rota,Cy,2026-09-25,10%
T-4,Pond liner survey,Di,2026-10-02,55%
`;

export const reportWith = ({ booklet = '40%', delayed = 'Airflow job' } = {}) => `# Weekly report 2026-W35

As of 2026-08-28

## Key tasks

| Task | Progress |
|---|---|
| Spring booklet | ${booklet} |
| Volunteer rota | 10% |
| Pond liner survey | 55% |

## Delayed

| Task | Progress |
|---|---|
| ${delayed} | 70% |
`;
