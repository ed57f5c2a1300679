import type { ReactiveControllerHost } from 'lit';
import { Background } from '../shared/background.ts';
import createTasks from './solver.worker.ts';

export type Solver = Background<ReturnType<typeof createTasks>>;

export const createSolver = (host: ReactiveControllerHost): Solver => new Background(host, createTasks);
