// An ESLint rule. The published ones pass over `import type`, which ties two files together just as well.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** @type {Map<string, string[]>} */
const importsByFile = new Map();

/**
 * @param {string} from
 * @param {string} specifier
 * @returns {string | undefined} the project's own file that an import names
 */
function resolve(from, specifier) {
  if (!specifier.startsWith('.') || specifier.includes('/generated/')) return undefined;
  const stem = path.resolve(path.dirname(from), specifier).replace(/\.js$/, '');
  return ['.ts', '.tsx', '.js'].map((extension) => stem + extension).find(existsSync);
}

/** @param {string} file */
function importsOf(file) {
  const imports =
    importsByFile.get(file) ??
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []);
  importsByFile.set(file, imports);
  return imports;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Set<string>} seen
 * @returns {string[] | null} the files on a way of imports from one to the other
 */
function wayBetween(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = wayBetween(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noCycles = {
  create: (context) => ({
    /** @param {import('estree').Literal} node */
    ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression) > Literal.source'(
      node,
    ) {
      const imported = resolve(context.filename, String(node.value));
      const way = imported && wayBetween(imported, context.filename, new Set());
      const names = way && way.map((file) => path.relative(context.cwd, file));
      if (names) context.report({ node, message: `This import makes a cycle: ${names.join(' > ')}` });
    },
  }),
};
