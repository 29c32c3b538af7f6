/* cipher.h - the game's half of the key exchange. */
#ifndef MW_SIM_CIPHER_H
#define MW_SIM_CIPHER_H

#include "base/common.h"

enum { SIM_KEY_TEXT_SIZE = 200 };

/* Reads an enableencryption command and writes the game's public key. NULL if the command is wrong.
 */
struct sim_cipher *sim_cipher_new(const char *command, char own_key[SIM_KEY_TEXT_SIZE]);
void sim_cipher_free(struct sim_cipher *cipher);

/* In place. */
void sim_cipher_encrypt(struct sim_cipher *cipher, char *bytes, size_t size);
void sim_cipher_decrypt(struct sim_cipher *cipher, char *bytes, size_t size);

#endif
