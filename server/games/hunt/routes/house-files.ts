import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { editPath } from '../editor/drafts.ts';
import { fileNameOf, fileOf, houseIn, jsonSchema, SCHEMA_PATH } from '../editor/house-file.ts';
import { MAX_FILE_BYTES } from '../editor/limits.ts';
import type { EditorServices } from '../editor/services.ts';
import { textFrom } from '../houses/json.ts';
import { draftKeyOf } from './draft-key.ts';

const JSON_TYPE = 'application/json; charset=utf-8';
const NO_FILE = 'Choose a house file to open.';

const upload = z.object({ file: z.string({ error: NO_FILE }).min(1, NO_FILE) });

/** Export, import and the schema of the file. */
export async function houseFileRoutes(
  app: FastifyInstance,
  { drafts, config, storage }: EditorServices,
): Promise<void> {
  let schema: object | undefined;
  app.get(SCHEMA_PATH, (_request, reply) => {
    schema ??= jsonSchema();
    return reply.type(JSON_TYPE).send(schema);
  });

  app.get(
    '/hunt/houses/:id/export',
    { config: { isPrivate: true, isPlay: false } },
    (request, reply) => {
      const { document } = drafts.get(draftKeyOf(request));
      return reply
        .type(JSON_TYPE)
        .header('content-disposition', `attachment; filename="${fileNameOf(document)}"`)
        .header('cache-control', 'no-store')
        .send(fileOf(document, sharedOrigin(request, config).origin));
    },
  );

  // Read as the body is parsed, so that the guards of every form see its stamp and its repeats.
  app.addContentTypeParser('multipart/form-data', { parseAs: 'buffer' }, fieldsOf);

  const imports = app.rate({ of: 'house files', seconds: 60, perPlayer: 20, perAddress: 120 });
  const importing = {
    bodyLimit: MAX_FILE_BYTES,
    config: { startsGame: true },
    onRequest: imports.spend,
    errorHandler(error: FastifyError): never {
      if (error.statusCode !== 413) throw error;
      throw new Refusal('invalid', `A house file can be ${MAX_FILE_BYTES / 2 ** 20} MB at most.`);
    },
  };
  app.post('/hunt/houses/import', importing, (request, reply) => {
    const document = houseIn(readFields(upload, request.body).file);
    const { id } = storage.transaction(() => drafts.create(playerOf(request).id, document));
    return reply.goTo(editPath(id));
  });
}

async function fieldsOf(
  { headers }: FastifyRequest,
  body: Buffer,
): Promise<Record<string, string>> {
  const response = new Response(new Uint8Array(body), {
    headers: { 'content-type': headers['content-type'] ?? '' },
  });
  const form = await response.formData().catch(() => {
    throw new Refusal('invalid', 'The file did not arrive whole. Try again.');
  });
  const fields: Record<string, string> = {};
  for (const name of ['file', 'stamp']) {
    const value = form.get(name);
    if (value !== null)
      fields[name] = typeof value === 'string' ? value : textFrom(await value.arrayBuffer());
  }
  return fields;
}
