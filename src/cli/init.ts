import type { Command } from 'commander';

export function addInit(program: Command): void {
  void program;
}
