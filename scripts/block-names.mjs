// Prints data/blocks.txt: every block in Mojang's @minecraft/vanilla-data (MIT licence).
import { MinecraftBlockTypes } from '@minecraft/vanilla-data';

const names = Object.values(MinecraftBlockTypes).map((id) => id.replace('minecraft:', ''));
console.log(names.sort().join('\n'));
