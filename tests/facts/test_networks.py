"""The rewritten copy of a network saves time, and never changes what it computes."""

import numpy as np
import pytest

onnx = pytest.importorskip("onnx")
pytest.importorskip("onnxruntime")


def test_a_stale_or_damaged_copy_is_made_anew(tmp_path):
    from brain.knowledge.models.sessions import WEIGHTS, session

    def save(weight):
        model = onnx.parser.parse_model(
            '<ir_version: 8, opset_import: ["" : 17]> net (float[1, 64] x) => (float[1, 64] y) { y = MatMul(x, w) }'
        )
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.full((64, 64), weight, np.float32), "w"))
        onnx.save(model, tmp_path / "model.onnx")

    def result():
        return session(tmp_path / "model.onnx").run(None, {"x": np.ones((1, 64), np.float32)})[0][0, 0]

    save(1)
    assert result() == result() == 64
    [weights] = tmp_path.glob(f"*/{WEIGHTS}")
    weights.write_bytes(bytes(weights.stat().st_size))
    assert result() == 64
    save(2)
    assert result() == 128
    assert len(list(tmp_path.glob(f"*/{WEIGHTS}"))) == 1
