import { gzipSync } from 'node:zlib';
import { TWO_ROOMS } from './two-rooms.ts';

/** A visitor with a draft of this document, and what she can do with it. */
export async function authorOf(portal, document = TWO_ROOMS, given = undefined) {
  const visitor = given ?? portal.visitor();
  const { location } = await visitor.post('/hunt/houses', { title: 'New' });
  const id = location.split('/').at(-2);
  const path = `/hunt/houses/${id}`;
  const rewrite = (changes) => {
    const changed = { ...document, ...changes };
    portal.query(
      'UPDATE hunt_drafts SET title = ?, document = ?, version = version + 1 WHERE id = ?',
      changed.title,
      gzipSync(JSON.stringify(changed)),
      id,
    );
  };
  rewrite({});
  const publish = async () => (await visitor.submit(`${path}/publish`)).location.split('/').at(-1);
  return { visitor, id, path, rewrite, publish };
}

/** The same, once she has published it. */
export async function publishedHouse(portal, document, visitor) {
  const author = await authorOf(portal, document, visitor);
  const code = await author.publish();
  return { ...author, code, cover: `/h/${code}` };
}
