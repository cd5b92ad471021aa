/** The least that a stored command could cost: one row updated, and one template rendered. */
import { randomUUID } from 'node:crypto';
import formbody from '@fastify/formbody';
import { Eta } from 'eta';
import Fastify from 'fastify';
import { connect } from '../../../db/connection.ts';
import { paths } from '../../../server/platform/paths.ts';

const [file, rowBytes, answerBytes] = process.argv.slice(2);

const db = connect(file, paths.migrations);
db.exec('CREATE TABLE bare (id TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT');
const insert = db.prepare('INSERT INTO bare VALUES (?, ?)');
const update = db.prepare('UPDATE bare SET state = ? WHERE id = ?');
const state = randomUUID().repeat(Number(rowBytes) / 36);

const eta = new Eta();
const template = eta.compile(`<% for (const { verb, label, command } of it.things) { %>
  <button class="chip chip--object" data-verb="<%= verb %>" form="shortcut" name="command" value="<%= command %>"><%= label %></button>
<% } %><div class="reply" data-number="<%= it.number %>">“<%= it.command %>”</div>`);
const things = [];
while (eta.render(template, { things }).length < Number(answerBytes)) {
  const label = `thing ${things.length}`;
  things.push({ verb: 'examine', label, command: `examine ${label}` });
}

const app = Fastify();
await app.register(formbody);
app.post('/hunt/runs', (_, reply) => {
  const id = randomUUID();
  insert.run(id, state);
  return reply.header('hx-redirect', `/hunt/runs/${id}`).send();
});
app.post<{ Params: { id: string }; Body: { command: string; after: string } }>(
  '/hunt/runs/:id/commands',
  ({ params, body: { command, after } }, reply) => {
    update.run(command + state, params.id);
    const html = eta.render(template, { things, command, number: Number(after) + 1 });
    return reply.type('text/html; charset=utf-8').send(html);
  },
);

process.on('message', () => process.send(process.cpuUsage()));
process.on('disconnect', () => process.exit());
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
