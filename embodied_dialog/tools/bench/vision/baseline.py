"""Times the architecture of Amazon's Mask R-CNN with random weights, as a speed baseline."""

import time
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torchvision.transforms.functional import to_tensor

from embodied_dialog.perception.detectors.mask_rcnn import architecture


@dataclass(frozen=True)
class Timing:
    wall_s: float
    cpu_s: float
    """Of all threads together."""
    proposals: int
    masks: int


class MaskRcnnTimer:
    """The weights are random, and the work is that of a trained model.

    The backbone's work does not depend on the weights. The box head's depends on the number of
    proposals, which is torchvision's limit of 1,000 either way. The mask head's depends on the
    number of detections: random weights give none, so one class is made to win, and the count is
    held to the number of objects in the frame. A trained model, with its doubles, draws more.
    """

    def __init__(self, threads: int) -> None:
        torch.set_num_threads(threads)
        torch.manual_seed(0)
        self._model = architecture()
        self._proposals = 0
        self._warm = False
        predictor = self._model.roi_heads.box_predictor
        with torch.no_grad():
            for layer in (predictor.cls_score, predictor.bbox_pred):
                layer.weight.zero_()
            predictor.cls_score.bias[1] = 10
        predictor.register_forward_hook(self._count)

    def time(self, colour: NDArray[np.uint8], objects: int) -> Timing:
        """From an RGB frame to masks at its size. The first call warms the model up, untimed."""
        self._model.roi_heads.detections_per_img = objects
        if not self._warm:
            self._warm = True
            self._settle(colour)
        wall, cpu = time.perf_counter(), time.process_time()
        with torch.inference_mode():
            (found,) = self._model([to_tensor(colour.copy())])
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        return Timing(wall, cpu, self._proposals, len(found["masks"]))

    def _settle(self, colour: NDArray[np.uint8]) -> None:
        """Fits the batch norms to one frame. Untrained, they let the values grow without bound."""
        for module in self._model.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1.0
                module.train()
        with torch.no_grad():
            self._model([to_tensor(colour.copy())])
        self._model.eval()

    def _count(self, module: object, inputs: tuple[torch.Tensor], output: object) -> None:
        self._proposals = len(inputs[0])
