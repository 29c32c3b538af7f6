/* version.h - the release of Mazewright. */
#ifndef MAZEWRIGHT_VERSION_H
#define MAZEWRIGHT_VERSION_H

#define MW_VERSION "0.1.0"

#endif
