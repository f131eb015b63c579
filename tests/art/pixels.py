"""Ways to look at a picture."""

import numpy as np
import pygame


def content(picture):
    return pygame.image.tobytes(picture, "RGBA")


def covered(picture):
    """The share of the picture that is not clear."""
    return np.mean(pygame.surfarray.array_alpha(picture) > 20)


def colours(picture):
    return len(np.unique(pygame.surfarray.array3d(picture).reshape(-1, 3), axis=0))


def grey_difference(first, second):
    """The mean difference in brightness, of 255."""
    return grey_gaps(first, second).mean()


def grey_gaps(first, second):
    one, other = (
        pygame.surfarray.array_red(pygame.transform.grayscale(picture)).astype(int)
        for picture in (first, second)
    )
    return np.abs(one - other)


def on_turf(picture):
    ground = pygame.Surface(picture.size, depth=32)
    ground.fill((169, 200, 106))
    ground.blit(picture)
    return ground
