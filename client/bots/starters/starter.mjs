import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: process.stdin })) {
  const { legal } = JSON.parse(line);
  console.log(JSON.stringify(legal[Math.floor(Math.random() * legal.length)]));
}
