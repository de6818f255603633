import type { Command } from 'commander';

export function addServing(program: Command): void {
  void program;
}
