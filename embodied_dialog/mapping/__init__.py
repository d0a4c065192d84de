"""The semantic map: beliefs about objects, built from detections and statements."""
