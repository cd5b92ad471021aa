import fastifyStatic from '@fastify/static';
import fp from 'fastify-plugin';
import { paths } from '../platform/paths.ts';

/** Every file's name holds a hash of its contents, so browsers may keep it for good. */
export const assets = fp(async (app) => {
  await app.register(fastifyStatic, {
    root: paths.assets,
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
    dotfiles: 'ignore',
  });
});
