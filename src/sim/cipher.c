#include "sim/cipher.h"

#include <openssl/evp.h>
#include <openssl/x509.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/world.h"

enum { RECEIVING, SENDING };

struct sim_cipher {
    EVP_CIPHER_CTX *streams[2];
};

static bool hash_secret(EVP_PKEY *own, EVP_PKEY *server, const unsigned char *salt,
                        unsigned char *key)
{
    unsigned char input[16 + 48];
    size_t size = 48;
    memcpy(input, salt, 16);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(NULL, own, NULL);
    bool done = EVP_PKEY_derive_init(context) > 0 &&
                EVP_PKEY_derive_set_peer(context, server) > 0 &&
                EVP_PKEY_derive(context, input + 16, &size) > 0 &&
                EVP_Digest(input, sizeof input, key, NULL, EVP_sha256(), NULL);
    EVP_PKEY_CTX_free(context);
    return done;
}

struct sim_cipher *sim_cipher_new(const char *command, char own_key[SIM_KEY_TEXT_SIZE])
{
    unsigned char key_text[161], salt_text[25], der[128], salt[24], key[32];
    if (sscanf(command, "enableencryption \"%160[^\"]\" \"%24[^\"]\"", (char *)key_text,
               (char *)salt_text) != 2 ||
        EVP_DecodeBlock(der, key_text, (int)strlen((char *)key_text)) != 120 ||
        EVP_DecodeBlock(salt, salt_text, (int)strlen((char *)salt_text)) != 18)
        return NULL;
    const unsigned char *read_from = der;
    EVP_PKEY *server = d2i_PUBKEY(NULL, &read_from, 120);
    EVP_PKEY *own = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "secp384r1");
    struct sim_cipher *cipher = NULL;
    if (server && own && hash_secret(own, server, salt, key)) {
        unsigned char *write_to = der;
        EVP_EncodeBlock((unsigned char *)own_key, der, i2d_PUBKEY(own, &write_to));
        cipher = sim_allocate(sizeof *cipher);
        for (int way = RECEIVING; way <= SENDING; way++) {
            cipher->streams[way] = EVP_CIPHER_CTX_new();
            EVP_CipherInit(cipher->streams[way], EVP_aes_256_cfb8(), key, key, way);
        }
    }
    EVP_PKEY_free(server);
    EVP_PKEY_free(own);
    return cipher;
}

void sim_cipher_free(struct sim_cipher *cipher)
{
    for (int way = RECEIVING; cipher && way <= SENDING; way++)
        EVP_CIPHER_CTX_free(cipher->streams[way]);
    free(cipher);
}

void sim_cipher_encrypt(struct sim_cipher *cipher, char *bytes, size_t size)
{
    EVP_Cipher(cipher->streams[SENDING], (unsigned char *)bytes, (unsigned char *)bytes,
               (unsigned)size);
}

void sim_cipher_decrypt(struct sim_cipher *cipher, char *bytes, size_t size)
{
    EVP_Cipher(cipher->streams[RECEIVING], (unsigned char *)bytes, (unsigned char *)bytes,
               (unsigned)size);
}
