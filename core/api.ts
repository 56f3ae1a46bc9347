import type * as v from 'valibot';
import { appContract } from './contract/app.ts';
import type { CallEndpoint, JobEndpoint } from './contract/define.ts';
import { drillContract } from './contract/drill.ts';
import { findingsContract } from './contract/findings.ts';
import { katagoContract } from './contract/katago.ts';
import { libraryContract } from './contract/library.ts';
import { problemsContract } from './contract/problems.ts';
import { reviewContract } from './contract/review.ts';
import { storageContract } from './contract/storage.ts';
import { studyContract } from './contract/study.ts';

/** Everything that the page may ask of the backend. Every value is JSON, and every input is validated. */
export const contract = {
  ...appContract,
  ...drillContract,
  ...findingsContract,
  ...katagoContract,
  ...libraryContract,
  ...problemsContract,
  ...reviewContract,
  ...storageContract,
  ...studyContract,
};

type Contract = typeof contract;
type NamesOf<Kind> = { [Name in keyof Contract]: Contract[Name] extends Kind ? Name : never }[keyof Contract];

export type CallName = NamesOf<CallEndpoint>;
export type JobName = NamesOf<JobEndpoint>;
export type InputOf<Name extends keyof Contract> = v.InferInput<Contract[Name]['input']>;
export type OutputOf<Name extends keyof Contract> = NonNullable<Contract[Name]['types']>['output'];
export type PartOf<Name extends keyof Contract> =
  NonNullable<Contract[Name]['types']> extends { part: infer Part } ? Part : never;

/** The input as an argument list, in which it may be left out if the endpoint takes nothing. */
export type ArgumentsOf<Name extends keyof Contract> =
  undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>];
